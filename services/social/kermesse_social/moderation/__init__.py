"""Reports, sanctions and appeals."""
