<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.teahouse.Teahouse</id>
  <name>Teahouse</name>
  <summary>Play five in a row and Dots and Boxes</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Teahouse re-creates three old programs in pixel art, with koto music: Quintette (five in a
      row with captures, 1986), GoMoku Narabe (1995) and Dots and Boxes (2003). Its computer
      opponents range from novice to very strong, and a coach shows you why you lost.
    </p>
  </description>
  <launchable type="desktop-id">games.teahouse.Teahouse.desktop</launchable>
  <provides>
    <binary>teahouse</binary>
    <binary>teahouse-cli</binary>
    <binary>teahouse-server</binary>
    <binary>pbrain-teahouse</binary>
    <mediatype>application/x-teahouse-game</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="2.0.0" date="2027-01-01"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
