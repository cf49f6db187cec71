"""What all visitors share: the processor, the compiled engines, and the limits of a hosted app."""
