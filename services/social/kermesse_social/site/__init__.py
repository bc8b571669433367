"""The installation as a whole: its mode and its clock."""
