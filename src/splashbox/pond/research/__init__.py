"""What the lab and the learning environments need."""
