version: 2
updates:
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: monthly
    groups:
      minor-and-patch:
        update-types: [minor, patch]
    ignore:
      # Astro's Solid integration and its type checker do not yet take Solid 2 or TypeScript 7.
      - dependency-name: solid-js
        update-types: ['version-update:semver-major']
      - dependency-name: vite-plugin-solid
        update-types: ['version-update:semver-major']
      - dependency-name: '@solidjs/testing-library'
        update-types: ['version-update:semver-major']
      - dependency-name: typescript
        update-types: ['version-update:semver-major']
      # It follows .nvmrc.
      - dependency-name: '@types/node'
        update-types: ['version-update:semver-major']

  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
    groups:
      actions:
        patterns: ['*']
