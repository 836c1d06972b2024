### Training at Le compte est bon
