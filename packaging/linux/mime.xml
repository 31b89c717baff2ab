<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-maskwright-character">
    <comment>Maskwright character</comment>
    <sub-class-of type="application/zip"/>
    <icon name="org.maskwright.Maskwright"/>
    <glob pattern="*.mwchar"/>
  </mime-type>
  <mime-type type="application/x-maskwright-library">
    <comment>Maskwright material library</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.mwlib"/>
  </mime-type>
</mime-info>
