<?xml version="1.0" encoding="utf-8"?>
<gameList>
  <game>
    <path>./Isocade.sh</path>
    <name>Isocade</name>
    <desc>Ten retro games for one to four players, in French and English.</desc>
    <genre>Arcade</genre>
    <image>./isocade/screenshot.png</image>
  </game>
</gameList>
