"""The printed parts, in build123d. Each is drawn where it sits in the unit."""
