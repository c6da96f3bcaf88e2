$function mq:sidebar/show {progress: " $(round)/$(rounds)"}
