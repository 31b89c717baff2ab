<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.maskwright.Maskwright</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Maskwright</name>
  <summary>Paint which material goes where on a game character</summary>
  <description>
    <p>
      Maskwright edits the masks that pick a character's close-up detail from a texture array that
      the whole cast shares. Artists paint materials by name, on the mesh or in UV space, and see
      the detail as they paint.
    </p>
    <p>
      It exports masks, arrays and materials for Unity and Unreal. Leads can check, annotate and
      approve a whole cast, and a build pipeline can do the same from the command line.
    </p>
  </description>
  <launchable type="desktop-id">org.maskwright.Maskwright.desktop</launchable>
  <provides>
    <binary>maskwright</binary>
    <mediatype>application/x-maskwright-character</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
