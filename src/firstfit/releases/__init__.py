"""What a course becomes when it is copied for a learner, a class or a service."""
