<!-- Goes into jpackage's own WiX source, at the end of its Product. -->
<Feature Id="BurinPath" Level="1">
  <Component Id="BurinPath" Guid="90fbb4cf-bd30-4303-aa51-0a989bfd396c" Directory="INSTALLDIR" KeyPath="yes">
    <CreateFolder/>
    <Environment Id="BurinPath" Name="PATH" Value="[INSTALLDIR]" Action="set" Part="last" System="yes"/>
  </Component>
</Feature>

<CustomAction Id="BurinArchiveClasses" Directory="INSTALLDIR" Execute="deferred" Impersonate="no" Return="ignore"
    ExeCommand="[System64Folder]cmd.exe /c app\archive-classes.cmd"/>
<InstallExecuteSequence>
  <Custom Action="BurinArchiveClasses" After="InstallFiles">NOT REMOVE</Custom>
</InstallExecuteSequence>
