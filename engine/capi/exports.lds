{
  global: pdlvm*;
  local: *;
};
