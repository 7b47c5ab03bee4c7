packages:
  - packages/*
  - apps/*
  - tooling/*

catalog:
  zod: ^4.7.0
