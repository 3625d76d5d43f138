### Pictures in place of digits.
