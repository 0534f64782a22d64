"""A MuJoCo model of the throw, made from the same dimensions as the printed parts."""
