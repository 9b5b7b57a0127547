{ pdlvm*; };
