"""Tell the owner what happens in the book, by e-mail or webhook."""
