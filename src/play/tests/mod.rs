mod evening;
mod nights;
