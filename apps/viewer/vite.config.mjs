export default {
  base: './',
  // The command's package takes all of `dist`, and serves this folder of it.
  build: {
    outDir: 'dist/viewer',
    license: { fileName: 'third-party-notices.txt' },
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 600,
    rollupOptions: { onwarn: (warning, warn) => warning.code === 'MODULE_LEVEL_DIRECTIVE' || warn(warning) },
  },
}
