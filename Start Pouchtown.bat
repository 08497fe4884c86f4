@echo off
rem Double-click this on Windows. It fetches Python the first time, and opens Pouchtown in the browser.
setlocal
title Pouchtown
pushd "%~dp0"
if not exist manage.py goto not_unpacked

rem An environment that runs, and has today's pins, needs no network.
.venv\Scripts\python.exe -c "" >nul 2>&1 || goto install
fc /b requirements\run.txt .venv\installed-run.txt >nul 2>&1 && goto run

:install
echo Getting Pouchtown ready. The first time, this needs the internet and a few minutes.
rem uv goes into this folder, so it needs no administrator and changes no settings.
set "UV_UNMANAGED_INSTALL=%CD%\.tools"
rem Many schools' networks have a certificate of their own, which only the system knows.
set "UV_SYSTEM_CERTS=1"
if not exist .tools\uv.exe powershell -NoProfile -ExecutionPolicy Bypass -Command "irm https://astral.sh/uv/0.13.15/install.ps1 | iex"
if not exist .tools\uv.exe goto no_download
.tools\uv.exe venv --quiet --clear --managed-python --python 3.13 .venv || goto no_download
.tools\uv.exe pip install --quiet --python .venv\Scripts\python.exe --requirements requirements\run.txt || goto no_download
copy /b /y requirements\run.txt .venv\installed-run.txt >nul

:run
if not defined WITH_TRACING_MODEL goto serve
fc /b requirements\model.txt .venv\installed-model.txt >nul 2>&1 && goto weights
echo Installing the tracing model. This takes a few minutes and 1 GB, and is done only once.
set "UV_SYSTEM_CERTS=1"
.tools\uv.exe pip install --quiet --python .venv\Scripts\python.exe --requirements requirements\model.txt || goto no_model
copy /b /y requirements\model.txt .venv\installed-model.txt >nul

:weights
.venv\Scripts\python.exe manage.py fetchmodel
goto serve

:no_model
echo The tracing model could not be installed. It needs the internet. Pouchtown starts without it.

:serve
.venv\Scripts\python.exe manage.py serve --open %* || goto no_start
exit /b 0

:not_unpacked
echo Unpack the whole Pouchtown folder first: right-click the zip file and choose Extract All.
goto give_up

:no_download
echo The download failed. Connect to the internet, then double-click again.
goto give_up

:no_start
echo Pouchtown could not start. The lines above say why.

:give_up
pause
exit /b 1
