"""What programs and the front ends call."""
