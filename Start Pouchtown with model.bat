@echo off
rem Double-click this on Windows, to start Pouchtown with the model that traces things on any surface.
setlocal
if not exist "%~dp0Start Pouchtown.bat" goto not_unpacked
set "WITH_TRACING_MODEL=yes"
call "%~dp0Start Pouchtown.bat" %*
exit /b %errorlevel%

:not_unpacked
echo Unpack the whole Pouchtown folder first: right-click the zip file and choose Extract All.
pause
exit /b 1
