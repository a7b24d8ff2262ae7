"""What the lab and the environments need: statistics, arrays and chances."""
