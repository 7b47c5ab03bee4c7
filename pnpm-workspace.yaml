packages:
  - packages/*
  - apps/*
  - tooling/*

catalog:
  zod: ^4.6.7
