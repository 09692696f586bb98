"""What the program takes from its computer: settings, files, addresses and limits."""
