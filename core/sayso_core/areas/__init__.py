"""Areas: work is handed to a lead, shared out in private, and answered with one verdict."""
