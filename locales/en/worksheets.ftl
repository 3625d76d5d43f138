### Worksheets, which children read.
