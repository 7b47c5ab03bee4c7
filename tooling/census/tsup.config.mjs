export default {
  entry: ['src/main.ts'],
  format: 'esm',
  target: 'node20',
  clean: true,
  external: [/^@verbatim\//],
}
