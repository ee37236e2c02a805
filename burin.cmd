@echo off
rem Builds what is missing or stale, then runs Burin. BURIN_JAVA_OPTIONS adds or overrides options for Java.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

powershell -NoProfile -NonInteractive -ExecutionPolicy Bypass -File "%~dp0app\build-if-stale.ps1" 1>&2
if errorlevel 1 exit /b 1

"%JAVA%" "@%~dp0app\java.options" "-XX:SharedArchiveFile=%~dp0app\target\launcher\burin.jsa" %BURIN_JAVA_OPTIONS% -jar "%~dp0app\target\launcher\burin.jar" %*
exit /b %ERRORLEVEL%
