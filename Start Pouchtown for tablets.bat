@echo off
rem Double-click this on Windows to let tablets and phones on the same Wi-Fi in too.
call "%~dp0Start Pouchtown.bat" --lan %*
