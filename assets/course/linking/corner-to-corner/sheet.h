double sheet_diagonal(double width, double height);
