## 점검: 저장소

doctor-storage = 저장소: { $location }에 읽고 쓸 수 있어요.
doctor-storage-down = 저장소: 쓸 수 없어서 { $unsaved }건이 저장을 기다리고 있고, 그동안은 헤드셋 음소거를 걸지 않아요. { $cause }
doctor-journal = 저장소: { $file }에 쓸 수 없어서({ $cause }) 데이터베이스가 멈추면 수가 저장되지 않아요. 디스크 여유 공간과 파일 권한을 확인해 주세요.
doctor-unreadable-debts = 저장소: 읽을 수 없는 헤드셋 음소거 기록이 { $count }건 있어요({ $keys }). 이 디스코드 사용자들은 아직 못 들을 수 있으니, 디스코드에서 직접 풀어 준 뒤 madang_debts나 madang_mutes에서 그 행을 지워 주세요.
doctor-unreadable-links = 저장소: 읽을 수 없는 연동이 { $count }건 있어요({ $keys }). 그 플레이어가 다시 연동하거나, madang_links에서 그 행을 고치면 돼요.
doctor-unreadable-rooms = 저장소: 손상됐거나 더 새로운 마당이 저장한 게임이 { $count }개 있어요({ $keys }). 마당을 업데이트하거나 madang_rooms에서 그 행을 지워 주세요.
doctor-unreadable-records = 저장소: 읽을 수 없는 기록이 { $count }건 있어요({ $keys }). madang_records에서 그 행을 고치거나 지우기 전까지는 덮어쓰지 않아요.
doctor-unreadable-rows = 저장소: 읽을 수 없어서 건너뛴 행이 { $count }개 있어요({ $keys }). 빠진 내용이 있다면 백업에서 복원해 주세요.
doctor-unreadable-writes = 저장소: 읽을 수 없거나 데이터베이스가 거부한 저장 내용이 { $count }건 있어요({ $keys }). 마당 폴더에 그대로 보관했고, 나머지는 모두 저장돼요. 이 문제를 제보해 주세요.
