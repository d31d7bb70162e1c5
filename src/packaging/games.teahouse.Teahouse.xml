<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-teahouse-game">
    <comment>Teahouse game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="games.teahouse.Teahouse"/>
    <magic priority="60">
      <match type="string" offset="0" value="teahouse-format"/>
    </magic>
    <glob pattern="*.tea"/>
  </mime-type>
</mime-info>
