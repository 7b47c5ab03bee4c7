export default {
  entry: ['src/main.ts'],
  format: 'esm',
  target: 'node26',
  clean: true,
  external: [/^@verbatim\//],
}
