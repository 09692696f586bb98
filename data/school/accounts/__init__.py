"""Students' accounts: their enrolments, codes and devices."""
