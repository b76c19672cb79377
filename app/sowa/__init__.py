"""Private, cited answers from the live web on a home computer."""
