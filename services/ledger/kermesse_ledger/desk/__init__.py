"""What support and finance do in the books."""
