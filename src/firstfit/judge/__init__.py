"""The one judge: a Course and a Submission go in, and a Result comes out."""
