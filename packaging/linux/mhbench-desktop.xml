<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mhbundle">
    <comment>MHBench bundle</comment>
    <icon name="mhbench-desktop"/>
    <glob pattern="*.mhbundle"/>
  </mime-type>
</mime-info>
