# Put the command here that makes your game play some levels by itself, print its log, and quit.
- name: Play
  run: timeout 600 dotnet run --project game > play.log
