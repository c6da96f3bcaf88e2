## What the doctor says about storage

doctor-storage = Storage: { $location } can be read and written.
doctor-storage-down = Storage: { $cause } Writes waiting: { $unsaved }. Nobody is deafened meanwhile.
doctor-journal = Storage: { $file } cannot be written ({ $cause }), so moves are saved only while the database works. Check the disk's free space and the file's permissions.
doctor-unreadable-debts = Storage: records of a deafen that cannot be read: { $count } ({ $keys }). These Discord users may still be deaf. Undeafen them on Discord, then delete their rows from madang_debts or madang_mutes.
doctor-unreadable-links = Storage: links that cannot be read: { $count } ({ $keys }). These players should link again, or you can mend their rows in madang_links.
doctor-unreadable-rooms = Storage: saved games that are damaged or from a newer Madang: { $count } ({ $keys }). Update Madang, or delete their rows from madang_rooms.
doctor-unreadable-records = Storage: records that cannot be read: { $count } ({ $keys }). Nothing is saved over them until you mend or delete their rows in madang_records.
doctor-unreadable-rows = Storage: rows that cannot be read and are left out: { $count } ({ $keys }). Restore a backup if you miss something.
doctor-unreadable-writes = Storage: writes that could not be read or that the database refuses: { $count } ({ $keys }). They are kept in Madang's folder, and all others are saved. Please report this.
