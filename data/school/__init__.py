"""The school: classes, teachers, students, homework, marking, rosters and privacy."""
