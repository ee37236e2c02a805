@echo off
rem Builds Burin for Windows into installer\target: the .msi, which needs the WiX Toolset, and a portable .zip.
rem usage: installer\build [--cuda] [--image]     --image stops at the application's folder.
setlocal
cd /d "%~dp0.."
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "PROFILES=installer"
for %%A in (%*) do if "%%~A"=="--cuda" set "PROFILES=installer,cuda"

call mvn --batch-mode --quiet -Dquick -Dmaven.test.skip -Dmaven.jar.forceCreation "-P%PROFILES%" package
if errorlevel 1 exit /b 1
"%JAVA%" -jar installer\target\installer.jar %*
exit /b %ERRORLEVEL%
