"""What a scan or an evaluation found, summed up for people."""
