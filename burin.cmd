@echo off
rem Builds what is missing or stale, then runs Burin. BURIN_JAVA_OPTIONS adds or overrides options for Java.
rem BURIN_DEVICE=cuda selects the CUDA build, which has a folder of its own.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "FOLDER=launcher"
if "%BURIN_DEVICE%"=="cuda" set "FOLDER=launcher-cuda"
if "%BURIN_DEVICE%"=="cuda-untried" set "FOLDER=launcher-cuda"

powershell -NoProfile -NonInteractive -ExecutionPolicy Bypass -File "%~dp0app\build-if-stale.ps1" 1>&2
if errorlevel 1 exit /b 1

"%JAVA%" "@%~dp0app\java.options" "-XX:SharedArchiveFile=%~dp0app\target\%FOLDER%\burin.jsa" %BURIN_JAVA_OPTIONS% -jar "%~dp0app\target\%FOLDER%\burin.jar" %*
exit /b %ERRORLEVEL%
