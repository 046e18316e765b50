CFLAGS = -Wall
OBJS = main.o label.o money.o

app: $(OBJS)
	$(CC) $(CFLAGS) $(LDFLAGS) $(OBJS) $(LDLIBS) -o $@

%.o: %.c
	$(CC) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

.PHONY: clean
clean:
	rm -f app *.o *.d

-include $(OBJS:.o=.d)
