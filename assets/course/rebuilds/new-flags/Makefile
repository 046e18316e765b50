LIVES = 3
CFLAGS = -DLIVES=$(LIVES)
OBJS = main.o player.o

app: $(OBJS)
	$(CC) $(OBJS) -o $@

%.o: %.c
	$(CC) $(CFLAGS) -MMD -MP -c $< -o $@

-include $(OBJS:.o=.d)
