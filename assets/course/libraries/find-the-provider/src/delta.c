int digit_sum(int number);

int check_digit(int number) { return digit_sum(number) % 10; }
