appId: org.polku.Polku
productName: Polku
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: resources/icons
publish: null

# The shell and the editor are bundled whole, so the app needs no packages.
files:
  - dist/desktop/**
  - dist/renderer/**
  - resources/icons/icon.png
  - resources/samples/**
  - LICENSE
  - "!node_modules/**"
  - "!**/.polku"
npmRebuild: false
electronLanguages: [en, en-US]

extraMetadata:
  productName: Polku
  desktopName: org.polku.Polku.desktop
  # The deb needs the field. The workflow fills in the repository's address.
  homepage: ""

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks the signature, without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: polku
    name: Polku project
    description: Polku project
    mimeType: application/x-polku-project
    role: Editor
    rank: Owner

linux:
  target: [AppImage, deb]
  icon: icon.png
  # The deb puts this on the PATH, where `polku` is the command line's name.
  executableName: polku-editor
  syncDesktopName: true
  category: Development
  synopsis: Map editor with navigation meshes
  maintainer: The Polku contributors

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  icon: icon.png
  category: public.app-category.developer-tools

win:
  target: [nsis]
  icon: icon.png

nsis:
  oneClick: false
  # electron-builder registers file associations only in an installer for all users.
  perMachine: true
  allowToChangeInstallationDirectory: true
