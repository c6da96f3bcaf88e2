name: Madang
version: '${version}'
main: madang.paper.MadangPlugin
# The oldest Paper that this jar runs on; newer ones accept it.
api-version: '1.21.8'
authors: [The Madang authors]
description: Party games for friends who talk on Discord.
# Commands and permissions are registered at start-up, from what the library declares.
