"""What entities carry: small nouns that hold data and nothing else."""
