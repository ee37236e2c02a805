@echo off
rem Archives the classes that Burin starts with, for this folder. The .msi runs it; a portable copy may, once.
setlocal
cd /d "%~dp0"
set "LOCALAPPDATA=%~dp0rehearsal"
if exist burin.jsa del /f burin.jsa
..\runtime\bin\java @java.options -XX:TieredStopAtLevel=1 -XX:ArchiveClassesAtExit=burin.jsa ^
    -cp "%~dp0burin.jar" burin.app.Rehearsal rehearsal
rmdir /s /q rehearsal
